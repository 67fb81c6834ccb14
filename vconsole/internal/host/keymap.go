package host

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/cartridge/input"
)

// keyMap pairs the host's keys with the ST's by their places. The modifiers come
// first, so that they are down before a key that is pressed with them.
var keyMap = []struct {
	host ebiten.Key
	st   input.Key
}{
	{ebiten.KeyShiftLeft, input.KeyLeftShift}, {ebiten.KeyShiftRight, input.KeyRightShift}, {ebiten.KeyControlLeft, input.KeyControl},
	{ebiten.KeyControlRight, input.KeyControl}, {ebiten.KeyAltLeft, input.KeyAlt}, {ebiten.KeyMinus, input.KeyMinus},
	{ebiten.KeyBackspace, input.KeyBackspace}, {ebiten.KeyTab, input.KeyTab}, {ebiten.KeySemicolon, input.KeySemicolon},
	{ebiten.KeyQuote, input.KeyQuote}, {ebiten.KeyBackquote, input.KeyBackquote}, {ebiten.KeyBackslash, input.KeyBackslash},
	{ebiten.KeyComma, input.KeyComma}, {ebiten.KeyPeriod, input.KeyPeriod}, {ebiten.KeySlash, input.KeySlash},
	{ebiten.KeySpace, input.KeySpace}, {ebiten.KeyCapsLock, input.KeyCapsLock}, {ebiten.KeyInsert, input.KeyInsert},
	{ebiten.KeyDelete, input.KeyDelete}, {ebiten.KeyA, input.KeyA}, {ebiten.KeyB, input.KeyB},
	{ebiten.KeyC, input.KeyC}, {ebiten.KeyD, input.KeyD}, {ebiten.KeyE, input.KeyE},
	{ebiten.KeyF, input.KeyF}, {ebiten.KeyG, input.KeyG}, {ebiten.KeyH, input.KeyH},
	{ebiten.KeyI, input.KeyI}, {ebiten.KeyJ, input.KeyJ}, {ebiten.KeyK, input.KeyK},
	{ebiten.KeyL, input.KeyL}, {ebiten.KeyM, input.KeyM}, {ebiten.KeyN, input.KeyN},
	{ebiten.KeyO, input.KeyO}, {ebiten.KeyP, input.KeyP}, {ebiten.KeyQ, input.KeyQ},
	{ebiten.KeyR, input.KeyR}, {ebiten.KeyS, input.KeyS}, {ebiten.KeyT, input.KeyT},
	{ebiten.KeyU, input.KeyU}, {ebiten.KeyV, input.KeyV}, {ebiten.KeyW, input.KeyW},
	{ebiten.KeyX, input.KeyX}, {ebiten.KeyY, input.KeyY}, {ebiten.KeyZ, input.KeyZ},
	{ebiten.KeyF1, input.KeyF1}, {ebiten.KeyF2, input.KeyF2}, {ebiten.KeyF3, input.KeyF3},
	{ebiten.KeyF4, input.KeyF4}, {ebiten.KeyF5, input.KeyF5}, {ebiten.KeyF6, input.KeyF6},
	{ebiten.KeyF7, input.KeyF7}, {ebiten.KeyF8, input.KeyF8}, {ebiten.KeyF9, input.KeyF9},
	{ebiten.KeyF10, input.KeyF10}, {ebiten.KeyDigit0, input.Key0}, {ebiten.KeyDigit1, input.Key1},
	{ebiten.KeyDigit2, input.Key2}, {ebiten.KeyDigit3, input.Key3}, {ebiten.KeyDigit4, input.Key4},
	{ebiten.KeyDigit5, input.Key5}, {ebiten.KeyDigit6, input.Key6}, {ebiten.KeyDigit7, input.Key7},
	{ebiten.KeyDigit8, input.Key8}, {ebiten.KeyDigit9, input.Key9}, {ebiten.KeyNumpad0, input.KeyPad0},
	{ebiten.KeyNumpad1, input.KeyPad1}, {ebiten.KeyNumpad2, input.KeyPad2}, {ebiten.KeyNumpad3, input.KeyPad3},
	{ebiten.KeyNumpad4, input.KeyPad4}, {ebiten.KeyNumpad5, input.KeyPad5}, {ebiten.KeyNumpad6, input.KeyPad6},
	{ebiten.KeyNumpad7, input.KeyPad7}, {ebiten.KeyNumpad8, input.KeyPad8}, {ebiten.KeyNumpad9, input.KeyPad9},
	{ebiten.KeyEscape, input.KeyEsc}, {ebiten.KeyEqual, input.KeyEquals}, {ebiten.KeyBracketLeft, input.KeyLeftBracket},
	{ebiten.KeyBracketRight, input.KeyRightBracket}, {ebiten.KeyEnter, input.KeyReturn}, {ebiten.KeyHome, input.KeyClrHome},
	{ebiten.KeyArrowUp, input.KeyUp}, {ebiten.KeyArrowDown, input.KeyDown}, {ebiten.KeyArrowLeft, input.KeyLeft},
	{ebiten.KeyArrowRight, input.KeyRight}, {ebiten.KeyIntlBackslash, input.KeyISO}, {ebiten.KeyPageUp, input.KeyHelp},
	{ebiten.KeyPageDown, input.KeyUndo}, {ebiten.KeyNumLock, input.KeyPadOpen}, {ebiten.KeyScrollLock, input.KeyPadClose},
	{ebiten.KeyNumpadSubtract, input.KeyPadMinus}, {ebiten.KeyNumpadAdd, input.KeyPadPlus}, {ebiten.KeyNumpadDivide, input.KeyPadSlash},
	{ebiten.KeyNumpadMultiply, input.KeyPadStar}, {ebiten.KeyNumpadDecimal, input.KeyPadPeriod}, {ebiten.KeyNumpadEnter, input.KeyEnter},
}

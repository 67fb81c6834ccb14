// Keys, the mouse and a finger on the picture. Ebitengine hears only what is passed on here.

// key is what the key types, if it does.
function sendKey(code, down, key = "", modifierCapsLock = false) {
  canvas?.dispatchEvent(new KeyboardEvent(down ? "keydown" : "keyup", { code, key, modifierCapsLock }));
}

// Windows may report AltGr as Control with Alt.
const withAlt = (event) => event.altKey || event.getModifierState("AltGraph");
const withControl = (event) => event.ctrlKey && !withAlt(event);

// The browser keeps what an ST has no key for, and the ways to reload, zoom and reach the address bar.
function isBrowsers(event) {
  const zooms = ["-", "+", "=", "0"].includes(event.key) || event.code === "Digit0";
  const leaves = ["r", "l"].includes(event.key?.toLowerCase());
  return event.metaKey || (event.key === "F5" && !withAlt(event)) || (withControl(event) && (zooms || leaves));
}

function followKey(event) {
  if (!event.isTrusted) return;
  const down = event.type === "keydown";
  if (!$("cover").hidden) {
    if (event.repeat) event.preventDefault(); // or the key that quit would press the cover's button
    if (!down) sendKey(event.code, false);
    return;
  }
  if (down && (isBrowsers(event) || isForField(event))) return;
  event.preventDefault();
  event.stopPropagation(); // or oto would take Esc for the start of sound, and gather a backlog
  if (!event.repeat) sendKey(event.code, down, withControl(event) ? "" : event.key, event.getModifierState("CapsLock"));
}

for (const type of ["keydown", "keyup"]) {
  addEventListener(type, followKey, { capture: true });
}

addEventListener("blur", () => canvas?.dispatchEvent(new Event("blur"))); // lets go of all keys

// A frame in another site's page gets no keys until it has the focus.
addEventListener("pointerdown", () => window.focus(), { capture: true });

// The browser's own mouse events count in other units than the canvas, and from another corner.
for (const type of ["mousedown", "mousemove", "mouseup"]) {
  addEventListener(type, (event) => event.isTrusted && event.stopPropagation(), { capture: true });
}

const mouseButtons = [{ bit: 1, button: 0 }, { bit: 2, button: 2 }];
const pointer = { id: null, buttons: 0 }; // the one that holds a button, if any

function followPointer(event) {
  const isAnother = pointer.buttons !== 0 && event.pointerId !== pointer.id;
  if (event.target !== canvas || isAnother) return;
  if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
  const changed = pointer.buttons ^ event.buttons;
  Object.assign(pointer, { id: event.pointerId, buttons: event.buttons });

  const box = canvas.getBoundingClientRect();
  const place = {
    clientX: (event.clientX - box.left) * devicePixelRatio,
    clientY: (event.clientY - box.top) * devicePixelRatio,
  };
  canvas.dispatchEvent(new MouseEvent("mousemove", place));
  for (const { bit, button } of mouseButtons) {
    if (changed & bit) {
      canvas.dispatchEvent(new MouseEvent(event.buttons & bit ? "mousedown" : "mouseup", { ...place, button }));
    }
  }
}

for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
  addEventListener(type, followPointer);
}

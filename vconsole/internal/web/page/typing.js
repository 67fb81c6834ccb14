// Text that comes from no key: a phone's keyboard, a dead key's accent, an input method or a paste.
// It goes into a hidden field, and each change to that is passed on as backspaces and characters.

// A keyboard neither corrects nor learns what goes into the second.
const fields = [$("typed"), $("secret")];
const activeField = () => fields.find((field) => field === document.activeElement);

// A field starts with this, so that Backspace has something to delete.
const padding = " ".repeat(64);
let passedOn = [];
let unreadText = "";

function readText() {
  const text = unreadText;
  unreadText = "";
  return text;
}

function refill(field) {
  field.value = padding;
  passedOn = [...padding];
}

function passOnChange(field) {
  const now = [...field.value.normalize().replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "")];
  let same = 0;
  while (same < now.length && now[same] === passedOn[same]) same++;
  unreadText += "\b".repeat(passedOn.length - same) + now.slice(same).join("");
  passedOn = now;
  if (now.length === 0) refill(field);
}

// isForField reports whether the browser should make text of a key. The others are the ST's.
function isForField(event) {
  if (!activeField()) return false;
  const takenByInputMethod = 229;
  if (event.isComposing || event.keyCode === takenByInputMethod || event.key === "Dead") return true;
  if (withControl(event)) return event.key.toLowerCase() === "v";
  return isTouch() && !["Escape", "Tab", "ArrowUp", "ArrowDown"].includes(event.key);
}

for (const field of fields) {
  // A phone composes every word, which must show as it grows. Elsewhere only the result is meant.
  field.addEventListener("input", (event) => (isTouch() || !event.isComposing) && passOnChange(field));
  field.addEventListener("compositionend", () => field === activeField() && passOnChange(field));
  field.addEventListener("blur", () => {
    refill(field); // so that no password stays in the page
    keepBoxInView();
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !isTouch()) return;
    unreadText += "\n";
    if (!focusedBox()) field.blur();
  });
}

// The cartridge's text boxes, in the canvas's pixels. Each has left, top, right, bottom, focused and secret.
let textBoxes = [];
const focusedBox = () => textBoxes.find((box) => box.focused);

function startTyping(secret) {
  const field = $(secret ? "secret" : "typed");
  field.blur(); // or a keyboard that the user has put away would not come back
  refill(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(padding.length, padding.length);
  keepBoxInView();
}

// followFocus never opens a phone's keyboard unasked, nor takes the focus from a page around this one.
function followFocus() {
  const box = focusedBox();
  if (!box) {
    activeField()?.blur();
  } else if (activeField() === $(box.secret ? "secret" : "typed")) {
    refill(activeField());
  } else if (activeField() || (!isTouch() && document.hasFocus())) {
    startTyping(box.secret);
  }
}

function showTextBoxes(boxes) {
  const identity = () => `${textBoxes.indexOf(focusedBox())} ${focusedBox()?.secret}`;
  const before = identity();
  textBoxes = boxes;
  if (identity() !== before) followFocus();
  keepBoxInView();
}

function boxUnder(event) {
  const corner = canvas.getBoundingClientRect();
  const x = (event.clientX - corner.left) * devicePixelRatio;
  const y = (event.clientY - corner.top) * devicePixelRatio;
  return textBoxes.find((box) => x >= box.left && x < box.right && y >= box.top && y < box.bottom);
}

// A phone opens its keyboard only within a gesture, so this cannot wait for the cartridge.
let tappedBox;
addEventListener("pointerdown", (event) => (tappedBox = event.target === canvas ? boxUnder(event) : undefined));
addEventListener("pointerup", (event) => {
  if (event.pointerType === "mouse") {
    followFocus();
  } else if (tappedBox) {
    startTyping(tappedBox.secret);
  } else if (event.target === canvas) {
    activeField()?.blur();
  }
});

$("type").addEventListener("click", () => startTyping(focusedBox()?.secret ?? textBoxes.some((box) => box.secret)));

// keepBoxInView slides the picture up, so that the box being typed into lies above the keyboard.
function keepBoxInView() {
  if (!canvas) return;
  const box = isTouch() && activeField() && focusedBox();
  let lift = 0;
  if (box) {
    const [top, bottom] = [box.top, box.bottom].map((edge) => parseFloat(canvas.style.top) + edge / devicePixelRatio);
    const margin = Math.min(32, (visualViewport.height - (bottom - top)) / 2);
    const covered = bottom + margin - (visualViewport.offsetTop + visualViewport.height);
    lift = Math.min(Math.max(covered, 0), top - visualViewport.offsetTop);
  }
  canvas.style.translate = `0 ${-Math.round(lift)}px`;
}

for (const type of ["resize", "scroll"]) {
  visualViewport.addEventListener(type, keepBoxInView);
}

// A browser keeps sound off until the user acts. oto asks for it once, at the first release
// of a key or button, which may be one that does not count (Esc) or may never come (a click
// while loading). So the page watches oto's context, and asks at every chance.

let speaker = null;
let soundHasStarted = false;

if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      speaker = this;
      this.addEventListener("statechange", noticeSound);
      queueMicrotask(noticeSound);
    }
  };
}

function noticeSound() {
  if (speaker?.state === "running" && !soundHasStarted) {
    soundHasStarted = true;
    document.dispatchEvent(new Event("keyup")); // which oto is waiting for
    showHint();
  }
}

for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
  addEventListener(gesture, () => speaker?.state !== "running" && speaker?.resume(), { capture: true });
}

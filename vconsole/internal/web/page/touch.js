// The controls of a touch screen: joystick 1, a few keys and the menu's button.

function showTouchControls(shown) {
  root.classList.toggle("touch", shown);
  showHint();
}

// A laptop may have both. The layout changes as the finger or button lifts, not under it.
root.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
addEventListener("pointerup", (event) => showTouchControls(event.pointerType !== "mouse"));
$("desk").addEventListener("contextmenu", (event) => event.preventDefault());
if (document.body.dataset.menu !== "true") $("menu").textContent = "Console";

// onHold calls follow with each event of the finger that holds an element, then with null.
function onHold(element, follow) {
  let finger = null;
  element.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    finger = event.pointerId;
    element.setPointerCapture(finger);
    element.classList.add("held");
    follow(event);
  });
  element.addEventListener("pointermove", (event) => event.pointerId === finger && follow(event));
  element.addEventListener("lostpointercapture", (event) => {
    if (event.pointerId !== finger) return;
    finger = null;
    element.classList.remove("held");
    follow(null);
  });
}

// The bits of input.Stick.
const Stick = { up: 0x01, down: 0x02, left: 0x04, right: 0x08, fire: 0x80 };

// A Latch holds the bits of one control. A tap between two readings counts in the second.
class Latch {
  #held = 0;
  #unread = 0;
  set(bits) {
    this.#held = bits;
    this.#unread = bits || this.#unread;
  }
  read() {
    const bits = this.#held || this.#unread;
    this.#unread = 0;
    return bits;
  }
}

const [way, fire] = [new Latch(), new Latch()];

// wayOf takes a place on the stick, whose radius is 1. A diagonal spans 30 degrees and a
// straight way 60, since a thumb that means "right" is seldom level.
function wayOf(x, y) {
  const deadZone = 0.25;
  const reach = Math.hypot(x, y);
  if (reach < deadZone) return 0;
  const across = Math.abs(x) > reach / 2 ? (x < 0 ? Stick.left : Stick.right) : 0;
  const along = Math.abs(y) > reach / 2 ? (y < 0 ? Stick.up : Stick.down) : 0;
  return across | along;
}

onHold($("stick"), (event) => {
  const box = $("stick").getBoundingClientRect();
  const radius = box.width / 2;
  const x = event ? (event.clientX - box.left) / radius - 1 : 0;
  const y = event ? (event.clientY - box.top) / radius - 1 : 0;
  way.set(wayOf(x, y));

  const knobTravel = 0.55;
  const scale = radius * Math.min(1, knobTravel / Math.hypot(x, y));
  $("knob").style.transform = `translate(${x * scale}px, ${y * scale}px)`;
});

onHold($("fire"), (event) => fire.set(event ? Stick.fire : 0));

// The host times this one. A latch would make a tap last as long as a slow frame, so a tap that
// the host has missed is told apart.
const menuButton = { held: false, unseen: false };

onHold($("menu"), (event) => {
  menuButton.held = event !== null;
  menuButton.unseen ||= event?.type === "pointerdown";
});

function readMenuButton() {
  const { held, unseen } = menuButton;
  menuButton.unseen = false;
  return { held, tapped: unseen && !held };
}

for (const button of document.querySelectorAll("[data-key]")) {
  onHold(button, (event) => event?.type === "pointermove" || sendKey(button.dataset.key, event !== null));
}

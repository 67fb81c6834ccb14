// The screen: where the canvas goes, fullscreen, and the hint over the picture.

const $ = (id) => document.getElementById(id);
const root = document.documentElement;
const isTouch = () => root.classList.contains("touch");

// Ebitengine adds the canvas when the program starts.
let canvas = null;

function adoptCanvas() {
  canvas = document.querySelector("canvas");
  if (canvas) {
    canvas.removeAttribute("tabindex"); // keys come to the window, and controls.js passes them on
    canvas.requestFullscreen = toggleFullscreen; // so that the host's key takes the touch controls along
    placeCanvas();
  }
}

// placeCanvas covers the stage with one canvas pixel to each of the device's, at any zoom.
// Ebitengine gives the canvas as many pixels as the body measures.
function placeCanvas() {
  if (!canvas) return;
  const ratio = devicePixelRatio;
  const stage = $("stage").getBoundingClientRect();
  const [left, top] = [stage.left, stage.top].map((edge) => Math.round(edge * ratio));
  const width = Math.max(Math.round(stage.right * ratio) - left, 1);
  const height = Math.max(Math.round(stage.bottom * ratio) - top, 1);
  Object.assign(document.body.style, { width: `${width}px`, height: `${height}px` });
  for (const [name, pixels] of Object.entries({ left, top, width, height })) {
    canvas.style[name] = `${pixels / ratio}px`;
  }
  dispatchEvent(new Event("resize"));
}

// A move to another monitor can change the ratio and leave every size as it was.
function watchPixelRatio() {
  placeCanvas();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
}

watchPixelRatio();
new ResizeObserver(() => requestAnimationFrame(placeCanvas)).observe($("stage"));

async function toggleFullscreen() {
  try {
    if (document.fullscreenElement) {
      await document.exitFullscreen();
      return;
    }
    await root.requestFullscreen({ navigationUI: "hide" });
  } catch {
    warn("The browser does not allow fullscreen here");
    return;
  }
  // Games pause on Esc. Where this works, only a long press leaves fullscreen.
  navigator.keyboard?.lock?.(["Escape"]).catch(() => {});
}

for (const button of document.querySelectorAll(".fullscreen")) {
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () => {
    button.blur();
    toggleFullscreen();
  });
}

// The tools show while the mouse moves.
let stillTimer;
addEventListener("pointermove", () => {
  root.classList.add("pointing");
  clearTimeout(stillTimer);
  stillTimer = setTimeout(() => root.classList.remove("pointing"), 1500);
});

let warning = "";

function warn(text) {
  warning = text;
  showHint();
  setTimeout(() => {
    warning = "";
    showHint();
  }, 8000);
}

function showHint() {
  let text = warning;
  if (!text && !document.hasFocus()) {
    text = isTouch() ? "Tap to play" : "Click to play";
  } else if (!text && !soundHasStarted) {
    text = isTouch() ? "Tap for sound" : "Click for sound";
  }
  $("hint").textContent = text;
  $("hint").hidden = !text;
}

addEventListener("focus", showHint);
addEventListener("blur", showHint);

// Fetches the program and runs it, or says why it cannot.

// What the program asks of the page; the host's page_js.go is the other side.
window.vconsolePage = {
  isTouch,
  readStick: () => way.read() | fire.read(),
  readMenuButton,
  readText,
  showTextBoxes,
  showPower,
  readPowerButton: () => powerButton.read(),
  lock: (name) => locks.lock(name),
  claim: (name) => locks.claim(name),
  warn,
  started(opensFiles) {
    if (opensFiles) offerPickers();
    $("cover").hidden = true;
    showHint();
  },
  download(name, bytes) {
    const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([bytes])) });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },
};

const powerButton = new Latch();

// The second half of a double click on Quit must not undo the first.
$("power").addEventListener("click", (event) => {
  if (event.detail > 1) return;
  powerButton.set(1);
  powerButton.set(0);
});

function showPower(on) {
  $("status").textContent = "The console is off.";
  $("bar").hidden = true;
  $("cover").hidden = $("power").hidden = on;
  if (!on) $("power").focus();
}

function showFailure(what, details = "") {
  $("status").textContent = what;
  $("details").textContent = details;
  $("details").hidden = !details;
  $("bar").hidden = $("power").hidden = true;
  $("cover").hidden = $("again").hidden = false;
  speaker?.close();
  speaker = null;
}

$("again").addEventListener("click", () => location.reload());

// obstacle says why the program cannot run here, if it cannot.
function obstacle() {
  if (location.protocol === "file:") {
    return [
      "A browser will not load a game straight from a disk. Put this folder on a web host, or run this in it and open http://localhost:8000:",
      "python3 -m http.server --bind 127.0.0.1",
    ];
  }
  if (!window.WebAssembly || !window.DecompressionStream) {
    return ["This browser is too old for the game, or has WebAssembly switched off."];
  }
  if (!document.createElement("canvas").getContext("webgl2")) {
    return ["The game needs WebGL 2, which this browser lacks or has switched off."];
  }
  return null;
}

// unpacked returns a stream's bytes without their gzip, which some hosts have already removed.
async function unpacked(stream) {
  const gzipMark = 0x1f;
  const [probe, whole] = stream.tee();
  const reader = probe.getReader();
  const { value: start } = await reader.read();
  reader.cancel().catch(() => {});
  return start?.[0] === gzipMark ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}

// fetchProgram trusts no header: the page knows how large the program is.
async function fetchProgram(name, size) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const reader = (await unpacked(response.body)).getReader();
  const program = new Uint8Array(size);
  let loaded = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (loaded + part.value.length > size) throw new Error("the server sent some other file");
    program.set(part.value, loaded);
    loaded += part.value.length;
    $("bar").value = loaded / size;
  }
  if (loaded < size) throw new Error("the server sent only a part, or some other file");
  return program;
}

// keepOutput returns a function that gives the last of what the program has printed.
function keepOutput() {
  const limit = 8000;
  const decoder = new TextDecoder();
  const write = fs.writeSync;
  let output = "";
  fs.writeSync = (file, bytes) => {
    output = (output + decoder.decode(bytes)).slice(-limit);
    return write(file, bytes);
  };
  return () => output;
}

async function start() {
  const reason = obstacle();
  if (reason) return showFailure(...reason);

  const { program, size } = document.body.dataset;
  const go = new Go();
  let instance;
  try {
    const bytes = await fetchProgram(program, Number(size));
    $("status").textContent = "Starting…";
    ({ instance } = await WebAssembly.instantiate(bytes, go.importObject));
  } catch (error) {
    return showFailure("The game did not load. Check the connection.", `${program}: ${error.message}`);
  }

  const output = keepOutput();
  // Go does not exit when it runs out of memory or stack: the browser throws.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
      showFailure("The game has crashed.", output() + error.message);
    }
  });
  new MutationObserver(() => canvas || adoptCanvas()).observe(document.body, { childList: true });
  try {
    await go.run(instance);
    showFailure("The game has stopped.", output());
  } catch (error) {
    showFailure("The game has crashed.", output() + error.message);
  }
}

start();

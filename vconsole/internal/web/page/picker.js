// The file picker. What is picked is dropped on the canvas, so both take the same path from there.

function offerPickers() {
  const hasFolders = "webkitdirectory" in $("folder");
  for (const kind of hasFolders ? ["files", "folder"] : ["files"]) {
    for (const button of document.querySelectorAll(`.open-${kind}`)) {
      button.hidden = false;
      button.addEventListener("click", () => {
        button.blur();
        $(kind).click();
      });
    }
    $(kind).addEventListener("change", ({ target }) => {
      if (target.files.length > 0) dropFiles([...target.files]);
      target.value = ""; // so that the same file can be picked again
    });
  }
}

// A PickedEntry is as much of a FileSystemEntry as Ebitengine uses. A picker gives no real ones.
class PickedEntry {
  children = new Map();
  fullPath = "/";

  constructor(name, picked) {
    Object.assign(this, { name, picked, isFile: Boolean(picked), isDirectory: !picked });
  }

  add([name, ...rest], picked) {
    if (!this.children.has(name)) this.children.set(name, new PickedEntry(name, rest.length > 0 ? null : picked));
    if (rest.length > 0) this.children.get(name).add(rest, picked);
  }

  #find(path) {
    return path.split("/").reduce((entry, name) => entry?.children.get(name), this);
  }

  getFile(path, _, found, missing) {
    const entry = this.#find(path);
    queueMicrotask(() => (entry?.isFile ? found(entry) : missing()));
  }

  getDirectory(path, _, found, missing) {
    const entry = this.#find(path);
    queueMicrotask(() => (entry?.isDirectory ? found(entry) : missing()));
  }

  file(take) {
    queueMicrotask(() => take(this.picked));
  }

  createReader() {
    const unread = [...this.children.values()];
    return { readEntries: (take) => queueMicrotask(() => take(unread.splice(0))) };
  }
}

function dropFiles(files) {
  const root = new PickedEntry("");
  for (const file of files) root.add((file.webkitRelativePath || file.name).split("/"), file);
  const item = { kind: "file", webkitGetAsEntry: () => ({ filesystem: { root } }) };
  canvas.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { items: [item] } }));
}

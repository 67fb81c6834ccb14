// Locks that hold between a site's tabs. Package webdisk says what they are for.
//
// lock(name) waits its turn, and gives {changes, unlock}. The count that a tab passes to unlock
// is the next tab's changes. claim(name) gives a function that releases it, or null if it is taken.

// Another tab has this long to answer, or to let go.
const waitForOtherTabs = () => new Promise((resolve) => setTimeout(resolve, 250));

class WebLocks {
  #notices = new Map();

  // take gives a function that releases the lock, or null if it is not available.
  #take(name, options = {}) {
    return new Promise((resolve, reject) => {
      const hold = (lock) => (lock ? new Promise((release) => resolve(release)) : resolve(null));
      navigator.locks.request(name, options, hold).catch(reject);
    });
  }

  // A lock carries no data. So a tab that has made a change holds a further one, named for the count.
  async lock(name) {
    const release = await this.#take(name);
    const notice = `${name}-changed-`;
    const { held } = await navigator.locks.query().catch(() => ({ held: [] }));
    const counts = held.filter((lock) => lock.name.startsWith(notice)).map((lock) => Number(lock.name.slice(notice.length)));
    const changes = Math.max(0, ...counts);
    const unlock = async (count) => {
      try {
        if (count === changes) return;
        const withdraw = await this.#take(notice + count, { mode: "shared" });
        this.#notices.get(name)?.();
        this.#notices.set(name, withdraw);
      } finally {
        release();
      }
    };
    return { changes, unlock };
  }

  // It tries twice, since a claim that has just been released is not free at once.
  async claim(name) {
    const take = () => this.#take(name, { ifAvailable: true });
    return (await take()) ?? waitForOtherTabs().then(take);
  }
}

// PlainLocks are for a page that is served without HTTPS, which has no Web Locks.
class PlainLocks {
  #databases = new Map();

  #open(name) {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => request.result.createObjectStore("lock");
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        request.result.onclose = () => this.#databases.delete(name); // The user has cleared the site's data.
        this.#databases.set(name, request.result);
        resolve(request.result);
      };
    });
  }

  // A transaction that may write keeps all others waiting, and lasts as long as it has a request.
  async lock(name) {
    const database = this.#databases.get(name) ?? (await this.#open(name));
    return new Promise((resolve, reject) => {
      const transaction = database.transaction("lock", "readwrite", { durability: "relaxed" });
      transaction.onabort = () => reject(transaction.error);
      const store = transaction.objectStore("lock");
      let countAtUnlock = null;
      const hold = () => {
        store.get("changes").onsuccess = ({ target }) => {
          const changes = target.result ?? 0;
          if (countAtUnlock === null) {
            resolve({ changes, unlock: (count) => (countAtUnlock = count) });
            hold();
          } else if (countAtUnlock !== changes) {
            store.put(countAtUnlock, "changes");
          }
        };
      };
      hold();
    });
  }

  // A tab asks on a channel of that name, where the holder answers.
  async claim(name) {
    const channel = new BroadcastChannel(name);
    let taken = false;
    channel.onmessage = ({ data }) => {
      if (data === "whose?") channel.postMessage("mine");
      else taken = true;
    };
    channel.postMessage("whose?");
    await waitForOtherTabs();
    if (!taken) return () => channel.close();
    channel.close();
    return null;
  }
}

const locks = navigator.locks ? new WebLocks() : new PlainLocks();

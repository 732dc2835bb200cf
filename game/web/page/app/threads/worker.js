// Decodes, so that the audio thread never has to.

import { Thread } from "./program.js";

/** How long it works before it looks for a more urgent order. */
const STINT_MS = 4;

// A message to oneself lets others in, and unlike a timer it is never held back.
const again = new MessageChannel();
const thread = new Thread(self, wake);
let isAwake = false;

function wake() {
  if (!isAwake) again.port2.postMessage(null);
  isAwake = true;
}

again.port1.onmessage = () => {
  isAwake = false;
  const until = performance.now() + STINT_MS;
  thread.run((program) => {
    while (program.work()) {
      if (performance.now() > until) return wake();
    }
  });
};

self.onmessage = thread.onMessage;

import type { Clock } from '../ports/clock';

/** The real clock, for the page, workers and Node alike. */
export const systemClock: Clock = {
  now: () => performance.now(),

  // A message, since browsers slow timers to one a second in a hidden tab.
  pause: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener('message', () => {
        port1.close();
        resolve();
      });
      port1.start();
      port2.postMessage(null);
    }),
};

// Retrieval and the models. It sees students' work, so its policy keeps it to the app's own origin.
import { expose } from 'comlink';
import type { Models } from './models';

// Imported statically, the shared code would be bundled into this entry, and each runtime's chunk
// would import the entry again. Not every browser then runs it only once.
const loading = import('./models');
// A worker that failed to load must say so, as it would for a static import.
loading.catch(reportError);

function forward(name: keyof Models) {
  return async (...args: unknown[]) => Reflect.apply((await loading).models[name], null, args);
}

expose(new Proxy({}, { get: (_, name: keyof Models) => forward(name) }));

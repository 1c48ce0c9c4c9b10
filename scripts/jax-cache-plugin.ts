import type { Plugin } from 'vite';

const JAX = /@jax-js\/jax\/dist\/index\.js$/;
const STRONG_CACHE = /(const transposeJaxprCache = [^;]*new )Map\(\)/;

/**
 * jax-js 0.1.25 keeps every program that it differentiates in a map that is never emptied, and makes
 * new ones on each step. Tuning would leak memory with every row. The keys are objects, so a
 * weak map does the same job.
 */
export function weakJaxCache(): Plugin {
  return {
    name: 'weak-jax-cache',
    transform: {
      filter: { id: JAX },
      handler(code) {
        if (!STRONG_CACHE.test(code)) {
          this.error('jax-js has changed its cache. If that no longer leaks, remove this plugin.');
        }
        return code.replace(STRONG_CACHE, '$1WeakMap()');
      },
    },
  };
}

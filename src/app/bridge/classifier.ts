import type { ClassifierApi } from '../../../workers/classifier-worker';
import ClassifierWorker from '../../../workers/classifier-worker?worker';
import { SHIPPED_CLASSIFIER } from '../../ports/classifier';
import { lazyBridge } from './lazy-bridge';

export const withClassifier = lazyBridge<ClassifierApi>(() => new ClassifierWorker());

/** A worker cannot tell which folder the app is served from. */
export function shippedFolder(): string {
  return new URL(SHIPPED_CLASSIFIER, document.baseURI).href;
}

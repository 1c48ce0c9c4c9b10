import type { Steps } from '../../../workers/steps';
import StepsWorker from '../../../workers/steps?worker';
import { lazyBridge } from './lazy-bridge';

export const withSteps = lazyBridge<Steps>(() => new StepsWorker());

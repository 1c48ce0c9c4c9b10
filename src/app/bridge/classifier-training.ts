import type { ClassifierTraining } from '../../../workers/classifier-training';
import TrainingWorker from '../../../workers/classifier-training?worker';
import { lazyBridge } from './lazy-bridge';

export const withTraining = lazyBridge<ClassifierTraining>(() => new TrainingWorker());

// No dynamic import and no import.meta here or below: this must stay one classic script.
import { expose } from 'comlink';
import { checkWorking } from '../src/explain/working';

const steps = { checkWorking };

export type Steps = typeof steps;

expose(steps);

import type { Rules } from '../../../workers/rules';
import RulesWorker from '../../../workers/rules?worker';
import { lazyBridge } from './lazy-bridge';

export const withRules = lazyBridge<Rules>(() => new RulesWorker());

import type { Catalogue } from '../../../workers/catalogue';
import CatalogueWorker from '../../../workers/catalogue?worker';
import { lazyBridge } from './lazy-bridge';

export const withCatalogue = lazyBridge<Catalogue>(() => new CatalogueWorker());

// Apart from the rules worker, so that Check's first load does not carry every record's wording.
import { expose } from 'comlink';
import { fullCatalogue } from '../src/explain/full-catalogue';

const catalogue = { fullCatalogue };

export type Catalogue = typeof catalogue;

expose(catalogue);

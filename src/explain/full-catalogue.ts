import type { CatalogueEntry } from '../domain/catalogue-entry';
import { catalogue as mathsCatalogue } from './catalogue';
import { pythonCatalogue } from './python-catalogue';

/** Every misconception that Whywrong knows, in maths and in Python. */
export function fullCatalogue(): CatalogueEntry[] {
  return [...mathsCatalogue(), ...pythonCatalogue()];
}

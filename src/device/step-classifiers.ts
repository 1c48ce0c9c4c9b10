import type { LoggedStep } from '../domain/logged-step';
import type { CheckedWorking } from '../domain/working';
import { addClasses } from '../explain/working-classes';
import { classifyStep } from '../methods/algebra-errors/classify-step';
import type { Classifier, ClassifierFiles } from '../ports/classifier';
import type { Keeping } from '../ports/keeping';
import type { Loaded } from '../ports/model-runtimes';
import { readOwn } from './saved-classifier';

/** Classifies steps with the school's own classifier where there is one, or else the shipped one. */
export class StepClassifiers {
  #shipped?: Promise<Classifier>;

  constructor(
    private readonly keeping: Keeping,
    private readonly load: (files: ClassifierFiles) => Promise<Loaded<Classifier>>,
  ) {}

  async addClasses(
    checked: CheckedWorking,
    readShipped: () => Promise<ClassifierFiles>,
  ): Promise<CheckedWorking> {
    // A school's model is loaded afresh each time, as Lab or a restore may have replaced it.
    const own = await readOwn(this.keeping);
    if (own) return this.#withLoaded(own.files, (model) => addClasses(checked, model));

    this.#shipped ??= readShipped().then(this.load);
    this.#shipped.catch(() => (this.#shipped = undefined));
    return addClasses(checked, await this.#shipped);
  }

  classifyWith(files: ClassifierFiles, step: LoggedStep) {
    return this.#withLoaded(files, (model) => classifyStep(step, model));
  }

  async #withLoaded<T>(files: ClassifierFiles, use: (model: Classifier) => Promise<T>): Promise<T> {
    const model = await this.load(files);
    return use(model).finally(() => model.dispose());
  }
}

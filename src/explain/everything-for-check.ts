// All that Check and the Catalogue ask of the rules. It loads when arithmetic alone will not do.
export { freshQuestion } from './catalogue';
export { diagnose } from './diagnose';
export { answerInquiry, openInquiry } from './follow-up';
export { figureFor, illustrate } from './illustrate';
export { previewAnswer, previewMethod, previewQuestion } from './preview';
export { similarQuestion } from './similar-question';
export { tipFor } from './tip';
export { tryStep } from './try-step';

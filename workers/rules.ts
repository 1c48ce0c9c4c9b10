// No dynamic import and no import.meta here or below: this must stay one classic script.
import { expose } from 'comlink';
import { demonstrate, freshQuestion } from '../src/explain/catalogue';
import { diagnose } from '../src/explain/diagnose';
import { answerInquiry, openInquiry } from '../src/explain/follow-up';
import { previewAnswer, previewMethod, previewQuestion } from '../src/explain/preview';

const rules = {
  answerInquiry,
  demonstrate,
  diagnose,
  freshQuestion,
  openInquiry,
  previewAnswer,
  previewMethod,
  previewQuestion,
};

export type Rules = typeof rules;

expose(rules);

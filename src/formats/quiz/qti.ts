import { strToU8, zipSync } from 'fflate';
import { escapeMarkup } from '../html-text';
import { fingerprint } from './fingerprint';
import type { Quiz, QuizQuestion } from './quiz';
import { feedbackHtml, optionHtml, stemHtml } from './quiz-html';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';

const material = (html: string) =>
  `<material><mattext texttype="text/html">${escapeMarkup(html)}</mattext></material>`;
const field = (label: string, entry: string) =>
  `<qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`;

/** A QTI 1.2 package, with the metadata that Canvas looks for. */
export function writeQti(quiz: Quiz): Uint8Array {
  // Canvas replaces an earlier import that has the same identifiers.
  // It also shows feedback on every wrong answer if its identifier has "wrong" in it, as our name does.
  const id = `quiz_${fingerprint(JSON.stringify(quiz)).toString(16)}`;
  const path = `${id}/${id}.xml`;
  const manifest = `${DECLARATION}
<manifest identifier="${id}_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
  <metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>
  <organizations/>
  <resources>
    <resource identifier="${id}" type="imsqti_xmlv1p2"><file href="${path}"/></resource>
  </resources>
</manifest>\n`;
  const items = quiz.questions.map((question, index) =>
    itemXml(question, `${id}_q${index + 1}`, index),
  );
  const assessment = `${DECLARATION}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="${id}" title="${escapeMarkup(quiz.title)}">
<qtimetadata>${field('cc_maxattempts', '1')}</qtimetadata>
<section ident="root_section">
${items.join('\n')}
</section>
</assessment>
</questestinterop>\n`;
  return zipSync({ 'imsmanifest.xml': strToU8(manifest), [path]: strToU8(assessment) });
}

function itemXml(question: QuizQuestion, id: string, index: number): string {
  // Canvas takes every answer that a typed question lists to be right.
  const choices = question.options
    .map((option, place) => ({ option, ident: `${id}_${place + 1}` }))
    .filter(({ option }) => option.isCorrect || !question.typed);
  const withFeedback = choices.filter(({ option }) => option.feedback);
  const chose = ({ option, ident }: (typeof choices)[number]) => {
    const response = question.typed ? escapeMarkup(option.text) : ident;
    return `<conditionvar><varequal respident="response1">${response}</varequal></conditionvar>`;
  };

  const labels = choices.map(
    ({ option, ident }) =>
      `<response_label ident="${ident}">${material(optionHtml(question, option))}</response_label>`,
  );
  // Feedback comes first, as the condition that scores ends the processing.
  const conditions = [
    ...withFeedback.map(
      (choice) =>
        `<respcondition continue="Yes">${chose(choice)}<displayfeedback feedbacktype="Response" linkrefid="${choice.ident}_fb"/></respcondition>`,
    ),
    ...choices
      .filter(({ option }) => option.isCorrect)
      .map(
        (choice) =>
          `<respcondition continue="No">${chose(choice)}<setvar action="Set" varname="SCORE">100</setvar></respcondition>`,
      ),
  ];
  const feedback = withFeedback.map(
    ({ option, ident }) =>
      `<itemfeedback ident="${ident}_fb"><flow_mat>${material(feedbackHtml(option))}</flow_mat></itemfeedback>`,
  );
  const response = question.typed
    ? '<response_str ident="response1" rcardinality="Single"><render_fib><response_label ident="answer1" rshuffle="No"/></render_fib></response_str>'
    : `<response_lid ident="response1" rcardinality="Single"><render_choice>
      ${labels.join('\n      ')}
    </render_choice></response_lid>`;
  return `<item ident="${id}" title="Q${index + 1}">
  <itemmetadata><qtimetadata>
    ${field('question_type', question.typed ? 'short_answer_question' : 'multiple_choice_question')}
    ${field('points_possible', '1')}
    ${field('original_answer_ids', choices.map(({ ident }) => ident).join(','))}
  </qtimetadata></itemmetadata>
  <presentation>
    ${material(stemHtml(question))}
    ${response}
  </presentation>
  <resprocessing>
    <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
    ${conditions.join('\n    ')}
  </resprocessing>
  ${feedback.join('\n  ')}
</item>`;
}

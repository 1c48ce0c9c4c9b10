import { strToU8, zipSync } from 'fflate';
import { escapeMarkup } from '../html-text';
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
  const id = `whywrong_${fingerprint(JSON.stringify(quiz))}`;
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
  const choices = question.options.map((option, place) => ({
    option,
    ident: `${id}_${place + 1}`,
  }));
  const withFeedback = choices.filter(({ option }) => option.feedback);
  const chose = (ident: string) =>
    `<conditionvar><varequal respident="response1">${ident}</varequal></conditionvar>`;

  const labels = choices.map(
    ({ option, ident }) =>
      `<response_label ident="${ident}">${material(optionHtml(question, option))}</response_label>`,
  );
  // Feedback comes first, as the condition that scores ends the processing.
  const conditions = [
    ...withFeedback.map(
      ({ ident }) =>
        `<respcondition continue="Yes">${chose(ident)}<displayfeedback feedbacktype="Response" linkrefid="${ident}_fb"/></respcondition>`,
    ),
    ...choices
      .filter(({ option }) => option.isCorrect)
      .map(
        ({ ident }) =>
          `<respcondition continue="No">${chose(ident)}<setvar action="Set" varname="SCORE">100</setvar></respcondition>`,
      ),
  ];
  const feedback = withFeedback.map(
    ({ option, ident }) =>
      `<itemfeedback ident="${ident}_fb"><flow_mat>${material(feedbackHtml(option))}</flow_mat></itemfeedback>`,
  );
  return `<item ident="${id}" title="Q${index + 1}">
  <itemmetadata><qtimetadata>
    ${field('question_type', 'multiple_choice_question')}
    ${field('points_possible', '1')}
    ${field('original_answer_ids', choices.map(({ ident }) => ident).join(','))}
  </qtimetadata></itemmetadata>
  <presentation>
    ${material(stemHtml(question))}
    <response_lid ident="response1" rcardinality="Single"><render_choice>
      ${labels.join('\n      ')}
    </render_choice></response_lid>
  </presentation>
  <resprocessing>
    <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
    ${conditions.join('\n    ')}
  </resprocessing>
  ${feedback.join('\n  ')}
</item>`;
}

/** FNV-1a. */
function fingerprint(text: string): string {
  const hash = strToU8(text).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16);
}

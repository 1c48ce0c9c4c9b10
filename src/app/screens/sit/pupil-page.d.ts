declare module 'virtual:pupil-page' {
  /** The pupils' file, with a slot for the quiz. scripts/pupil-page-plugin.ts builds it. */
  const html: string;
  export default html;
}

/** The name of a <meta> element which says that this site has models of its own. */
export const KIT_MARK = 'whywrong-kit';

export function withKitMark(page: string): string {
  return page.replace('<title>', `<meta name="${KIT_MARK}" content="" /><title>`);
}

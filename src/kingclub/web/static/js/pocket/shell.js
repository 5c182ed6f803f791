/** What the shell around the frame offers a page. */

export const shell = parent.pocket;

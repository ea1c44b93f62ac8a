// The address from which the worker starts copies of itself.

/** A page that plays from disk sets it: there, no worker may load a blob that the page has made. */
declare const ownText: string | undefined;

export const ownScript =
  typeof ownText === "undefined"
    ? location.href
    : URL.createObjectURL(new Blob([ownText], { type: "text/javascript" }));

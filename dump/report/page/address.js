/* The view in the page's address, as in #frame=12&zoom=5-40, so that it can be linked to. */
/* exported readAddress, writeAddress */

/* Each is null if the address does not give it. */
function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const numbers = (key, form) => {
    const match = form.exec(fields.get(key));
    return match && match.slice(1).map(Number);
  };
  const frame = numbers('frame', /^(\d+)$/);
  return {frame: frame && frame[0], zoom: numbers('zoom', /^(\d+)-(\d+)$/)};
}

function writeAddress({frame, zoom}) {
  const address = `#frame=${frame}${zoom ? `&zoom=${zoom.join('-')}` : ''}`;
  if (address !== location.hash) history.replaceState(null, '', address);
}

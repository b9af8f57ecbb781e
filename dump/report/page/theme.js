/* Light or dark: as the system is set, until the reader chooses. */
/* global byId */
/* exported startTheme */

const THEME_KEY = 'glxtrace-theme';

/* A browser may forbid a file its storage, and then the choice lasts for this visit. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (refusal) {
    return null;
  }
}

function startTheme(redraw) {
  const page = document.documentElement.dataset;
  const system = matchMedia('(prefers-color-scheme: dark)');
  let chosen = withStorage(storage => storage.getItem(THEME_KEY));
  const apply = () => {
    page.theme = chosen || (system.matches ? 'dark' : 'light');
    redraw();
  };
  byId('theme').onclick = () => {
    chosen = page.theme === 'dark' ? 'light' : 'dark';
    withStorage(storage => storage.setItem(THEME_KEY, chosen));
    apply();
  };
  system.onchange = apply;
  apply();
}

// Notes every error of the page in sessionStorage, where it outlasts a reload. WebDriver has no common way to ask.
(() => {
  const note = (text) => {
    sessionStorage.problems = JSON.stringify([...JSON.parse(sessionStorage.problems ?? "[]"), text]);
  };
  const log = console.error;
  console.error = (...parts) => (note(`console: ${parts.join(" ")}`), log(...parts));
  const failed = ({ message, target }) => (message ? `uncaught: ${message}` : `not loaded: ${target.src ?? target.href}`);
  addEventListener("error", (event) => note(failed(event)), true);
  addEventListener("unhandledrejection", ({ reason }) => note(`uncaught: ${reason}\n${reason?.stack ?? ""}`));
  addEventListener("securitypolicyviolation", (event) => note(`blocked: ${event.blockedURI} (${event.violatedDirective})`));
})();

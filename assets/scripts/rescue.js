// The loader is inline, and the security policy admits it by its hash. A host that minifies the page changes that hash,
// and the browser then refuses to run it. In that case this fetches the same loader as a file.

{
  const { loader } = document.currentScript.dataset;
  addEventListener("load", () => {
    if (!globalThis.tableTwelve) document.head.append(Object.assign(document.createElement("script"), { src: loader }));
  });
}

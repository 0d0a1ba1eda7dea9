// Configures oidc-provider for the tests. Whoever signs in types their own subject, name and groups.
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";

const [library, port, redirectUri] = process.argv.slice(2);
const { default: Provider } = await import(pathToFileURL(library));

const people = new Map();
const provider = new Provider(`http://127.0.0.1:${port}`, {
  clients: [{ client_id: "chancery", client_secret: "a test client's secret", redirect_uris: [redirectUri] }],
  claims: { openid: ["sub"], profile: ["preferred_username"], groups: ["groups"] },
  features: { devInteractions: { enabled: false } },
  pkce: { required: () => true },
  findAccount: (_, subject) => ({ accountId: subject, claims: () => people.get(subject) }),
  // The library's own error page loads a font from outside.
  renderError: (context, error) => (context.body = `Refused: ${error.error_description}`),
});

const field = (name) => `<label for="${name}">${name}</label><input id="${name}" name="${name}">`;
const form = `<!doctype html><link rel="icon" href="data:,"><main><form>
  ${["Subject", "Name", "Groups"].map(field).join("")}<button>Continue</button></form></main>`;

async function signIn(request, response, typed) {
  const accountId = typed.get("Subject");
  people.set(accountId, { sub: accountId, preferred_username: typed.get("Name"), groups: typed.get("Groups").split(" ") });
  const { params } = await provider.interactionDetails(request, response);
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  await provider.interactionFinished(request, response, { login: { accountId }, consent: { grantId: await grant.save() } });
}

const protocol = provider.callback();
createServer((request, response) => {
  const url = new URL(request.url, "http://127.0.0.1");
  if (!url.pathname.startsWith("/interaction/")) {
    protocol(request, response);
  } else if (url.searchParams.has("Subject")) {
    signIn(request, response, url.searchParams);
  } else {
    response.setHeader("Content-Type", "text/html").end(form);
  }
}).listen(Number(port), "127.0.0.1", () => console.log("ready"));

// It ends with the test that started it.
process.stdin.on("end", () => process.exit()).resume();

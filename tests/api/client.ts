// One person's browser, as the API sees it. Every answer is held against the table of routes.
import { request } from 'node:http';
import { createInterface } from 'node:readline';
import * as v from 'valibot';
import { ROUTES } from '../../src/data/api/routes.ts';
import { Problem } from '../../src/data/api/shapes.ts';

function addressOf(route, params, query) {
  const [method, pattern] = route.split(' ');
  const path = pattern.replace(/:(\w+)/g, (_, name) => encodeURIComponent(params[name]));
  return { method, path: query ? `${path}?${new URLSearchParams(query)}` : path };
}

export class Client {
  cookie = '';
  ticket = '';

  constructor(url, headers = {}) {
    Object.assign(this, { url, headers });
  }

  /** The same person, reaching another process. */
  at(url) {
    return Object.assign(new Client(url), this, { url });
  }

  /** Gives the status, the headers and the body. `text` is sent as it is, in place of a `body`. */
  async try(route, { params = {}, query, body, text = JSON.stringify(body), headers } = {}) {
    const { method, path } = addressOf(route, params, query);
    const response = await fetch(this.url + path, {
      method,
      body: text,
      headers: { ...this.allHeaders(), ...headers },
    });
    this.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;
    const { status, ok } = response;
    if (ok && ROUTES[route].events) return response.body.cancel().then(() => ({ status }));
    const answer = status === 204 ? undefined : await response.json();
    v.parse(ok ? (ROUTES[route].answer ?? v.undefined()) : Problem, answer);
    return { status, headers: response.headers, body: answer };
  }

  /** Gives the body, and throws if the server declines. */
  async call(route, parts) {
    const { status, body } = await this.try(route, parts);
    if (status >= 300) throw new Error(`${route}: ${status} ${body.message}`);
    return body;
  }

  /** Opens a stream. `latest` holds the last data of each event. */
  listen(route, params, hear = () => {}) {
    const asking = request(this.url + addressOf(route, params).path, { headers: this.allHeaders(), agent: false });
    const stream = { latest: {}, isEnded: false, close: () => asking.destroy() };
    asking.on('error', () => {}).on('close', () => (stream.isEnded = true));
    asking.on('response', (response) => {
      let event;
      const lines = createInterface(response).on('error', () => {});
      lines.on('line', (line) => {
        if (line.startsWith('event: ')) event = line.slice(7);
        if (!line.startsWith('data: ')) return;
        stream.latest[event] = v.parse(ROUTES[route].events[event], JSON.parse(line.slice(6)));
        hear(event, stream.latest[event]);
      });
    });
    asking.end();
    return stream;
  }

  allHeaders() {
    const ticket = this.ticket && { authorization: `Bearer ${this.ticket}` };
    return { 'content-type': 'application/json', origin: this.url, cookie: this.cookie, ...ticket, ...this.headers };
  }
}

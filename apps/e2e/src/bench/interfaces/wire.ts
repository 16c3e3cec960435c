import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";
import type { Input, OperationName, Output } from "@clicksmith/protocol";
import { routes } from "@clicksmith/protocol/routes";
import WebSocket from "ws";

export type Call = <Name extends OperationName>(name: Name, input: Input<Name>) => Promise<Output<Name>>;

/** Calls operations over bare HTTP and WebSocket, one at a time and with none of the client's code. */
export async function openWire(url: string, token: string): Promise<{ call: Call; close(): void }> {
  const headers = { authorization: `Bearer ${token}` };
  const socket = new WebSocket(`${url.replace("http", "ws")}/ws?live=0`, { headers });
  await once(socket, "message");

  const overSocket = async (message: object): Promise<unknown> => {
    socket.send(JSON.stringify({ type: "session", id: 1, message }));
    const { result, error } = JSON.parse(String((await once(socket, "message"))[0]));
    if (error) throw new Error(error.error);
    return result;
  };
  const overHttp = async (route: string, input: Record<string, string>): Promise<string> => {
    const [method, pattern = ""] = route.split(" ");
    const path = pattern.replace(/:(\w+)/g, (_, field: string) => String(input[field]));
    const query = method === "GET" ? `?${new URLSearchParams(input).toString()}` : "";
    const request = http.request(url + path + query, {
      method,
      headers: { ...headers, "content-type": "application/json" },
    });
    const [answer] = await once(
      request.end(route.startsWith("P") ? JSON.stringify(input) : undefined),
      "response",
    );
    const body = await text(answer);
    if (answer.statusCode !== 200) throw new Error(`${route}: ${body}`);
    return body;
  };

  const call = async (name: OperationName, input: Record<string, string>): Promise<unknown> => {
    const { http: route, message, isFile } = routes[name];
    if (!route) return overSocket({ type: message, ...input });
    const body = await overHttp(route, input);
    return isFile ? body : JSON.parse(body);
  };
  return { call: call as Call, close: () => socket.close() };
}

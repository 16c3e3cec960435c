import type { ComponentChildren, VNode } from "preact";
import logo from "./logo.svg";
import { Message } from "./message.js";

export function Splash({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="splash">
      <Logo size={36} />
      <h1>{title}</h1>
      <p>
        <Message text={text} />
      </p>
      {children}
    </div>
  );
}

export function Logo({ size = 20 }: { size?: number }): VNode {
  return <img src={logo} alt="" width={size} height={size} />;
}

/** Playwright drives only its own build of WebKit. This drives Debian's, through WebDriver. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import { Builder, type WebDriver, type WebElement } from "selenium-webdriver";
import { findWebKit } from "../../../scripts/setup/tools.ts";

export const PATIENCE_MS = 60_000;

/** Runs in the page: every match, within shadow roots too. */
const FIND = `const find = (root) => [...root.querySelectorAll("*")].flatMap((each) =>
  [...(each.matches(arguments[0]) ? [each] : []), ...(each.shadowRoot ? find(each.shadowRoot) : [])]);`;

export class WebKit {
  constructor(
    readonly driver: WebDriver,
    readonly close: () => Promise<void>,
  ) {}

  texts(selector: string): Promise<string[]> {
    const script = `${FIND} return find(document).map((each) => each.textContent.replace(/\\s+/g, " ").trim());`;
    return this.driver.executeScript(script, selector);
  }

  /** Waits for the first match that has the text. */
  element(selector: string, text = ""): Promise<WebElement> {
    const script = `${FIND} return find(document).find((each) => each.textContent.includes(arguments[1]));`;
    const find = () => this.driver.executeScript<WebElement>(script, selector, text);
    return this.driver.wait(find, PATIENCE_MS, `There is no ${selector} with "${text}"`);
  }

  async click(selector: string, text = ""): Promise<void> {
    const origin = await this.element(selector, text);
    await this.driver.executeScript("arguments[0].scrollIntoView({ block: 'nearest' })", origin);
    await this.driver.actions().move({ origin, duration: 0 }).click().perform();
  }

  type(...keys: string[]): Promise<void> {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function startWebKit(): Promise<WebKit> {
  const { driver: program, withDisplay } = findWebKit();
  const port = await freePort();
  const args = [
    "--auto-servernum",
    "--server-args=-screen 0 1440x960x24",
    program,
    `--port=${port}`,
  ];
  // In a group of its own, so that the display and the browser end with it.
  const server = spawn(withDisplay, args, { detached: true, stdio: "ignore" });
  await once(server, "spawn");
  const stop = () => server.pid && process.kill(-server.pid);
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: PATIENCE_MS });
    const capabilities = { browserName: "MiniBrowser" };
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await driver.manage().window().setRect({ width: 1440, height: 940 });
    return new WebKit(driver, () => driver.quit().finally(stop));
  } catch (error) {
    stop();
    throw error;
  }
}

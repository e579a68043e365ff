// The demo's trackers, one kind for each way of reporting. All go through the server's real ports.
import { SimulatedGt06 } from "@/adapters/trackers/gt06/mod.ts";
import { PHONE_PATH } from "@/adapters/trackers/phone/mod.ts";
import {
  AnsweringTracker,
  avlRecordOf,
  encodeDatagram,
  type Sample,
} from "@/adapters/trackers/teltonika/mod.ts";
import { KMH_PER_M_PER_S } from "@/domain/kernel/mod.ts";
import { withEquipment } from "./equipment.ts";
import type { SimulatedVehicle } from "./vehicle.ts";

export interface DemoPorts {
  hostname: string;
  teltonikaPort: number;
  gt06Port: number;
  webUrl: string;
}

export interface Reporter extends Disposable {
  /** Throws when the server did not take it. */
  send(sample: Sample): Promise<void>;
}

export async function connectReporter(vehicle: SimulatedVehicle, ports: DemoPorts): Promise<Reporter> {
  const { hostname, teltonikaPort, gt06Port, webUrl } = ports;
  const { facts: { imei, protocol }, firmware } = vehicle;
  if (protocol === "gt06") {
    const tracker = await SimulatedGt06.connect({ hostname, port: gt06Port }, imei, (command) => {
      firmware.outputs[0] = command === "Relay,1#";
      return firmware.outputs[0] ? "Cut off the fuel supply: Success!" : "Restore fuel supply: Success!";
    });
    return {
      async send(sample) {
        await tracker.sendLocation(sample);
        await tracker.sendHeartbeat({ ignition: sample.ignition, cut: firmware.outputs[0] });
      },
      [Symbol.dispose]: () => tracker[Symbol.dispose](),
    };
  }
  if (protocol === "teltonikaUdp") {
    const socket = Deno.listenDatagram({ transport: "udp", hostname, port: 0 });
    return {
      async send(sample) {
        await socket.send(encodeDatagram(imei, [avlRecordOf(sample)]), {
          transport: "udp",
          hostname,
          port: teltonikaPort,
        });
      },
      [Symbol.dispose]: () => socket.close(),
    };
  }
  if (protocol === "phone") {
    return {
      async send({ atMs, lat, lon, speedKmh = 0, headingDeg = 0 }) {
        const query = `lat=${lat}&lon=${lon}&timestamp=${atMs}&speed=${
          speedKmh / KMH_PER_M_PER_S
        }&bearing=${headingDeg}&batt=81`;
        await (await fetch(`${webUrl}${PHONE_PATH}${vehicle.phoneSecret}/osmand?${query}`)).body?.cancel();
      },
      [Symbol.dispose]() {},
    };
  }
  let last: Sample | null = null;
  const send = (sample: Sample): Promise<void> => tracker.send([withEquipment(last = sample, vehicle)]);
  const tracker = await AnsweringTracker.connect({ hostname, port: teltonikaPort }, imei, (command) => {
    // A moving vehicle's next record is only a moment away.
    if (command === "getrecord" && last?.speedKmh === 0) send({ ...last, atMs: Date.now() }).catch(() => {});
    return firmware.answer(command);
  });
  return { send, [Symbol.dispose]: () => tracker[Symbol.dispose]() };
}

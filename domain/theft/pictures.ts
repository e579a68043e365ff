import { z } from "zod";
import type { CommandDeps } from "@/domain/commands/mod.ts";
import { imeiInput } from "@/domain/devices/mod.ts";
import {
  idInput,
  newId,
  operation,
  type Outcome,
  refuse,
  refuseField,
  says,
  succeed,
  type UnitRef,
  without,
} from "@/domain/kernel/mod.ts";
import { findUnit } from "@/domain/units/mod.ts";
import { changeFile, fileOf, type Picture } from "./file.ts";
import { findManaged } from "./store.ts";

export const MAX_PICTURES = 5;
export const MAX_PICTURE_KB = 1024;

export interface PictureFiles {
  /** By its content. It refuses what is no whole PNG or JPEG. */
  kindOf(bytes: Uint8Array): Promise<Outcome<Picture["mediaType"]>>;
  write(accountId: string, id: string, bytes: Uint8Array): Promise<void>;
  read(accountId: string, id: string): Promise<Uint8Array<ArrayBuffer>>;
  remove(accountId: string, id: string): Promise<void>;
  removeAll(accountId: string): Promise<void>;
}

export interface PictureDeps extends CommandDeps {
  pictures: PictureFiles;
}

export type PictureContent = Picture & { bytes: Uint8Array<ArrayBuffer> };

export const addPicture = operation({
  access: "user",
  input: z.object({ imei: imeiInput, file: z.instanceof(Uint8Array, says("ChooseFile")) }),
  async run(deps: PictureDeps, actor, { imei, file: bytes }) {
    const unit = await findManaged(deps, actor, imei);
    if (!unit.ok) return unit;
    if (bytes.length > MAX_PICTURE_KB * 1024) return refuseField("file", "PictureTooLarge");
    const kind = await deps.pictures.kindOf(bytes);
    if (!kind.ok) return kind;
    const id = newId();
    // The file first, so that the list never names one that is missing.
    await deps.pictures.write(actor.accountId, id, bytes);
    const added = await changeFile(
      deps.store,
      unit.value,
      (file) =>
        file.pictures.length < MAX_PICTURES
          ? succeed({ ...file, pictures: [...file.pictures, { id, mediaType: kind.value }] })
          : refuseField("file", "TooManyPictures", { max: MAX_PICTURES }),
    );
    if (!added.ok) await deps.pictures.remove(actor.accountId, id);
    return added.ok ? succeed({ id }) : added;
  },
});

const input = z.object({ imei: imeiInput, id: idInput });

export const removePicture = operation({
  access: "user",
  input,
  async run(deps: PictureDeps, actor, { imei, id }) {
    const unit = await findManaged(deps, actor, imei);
    if (!unit.ok) return unit;
    const removed = await changeFile(deps.store, unit.value, (file) => {
      const pictures = without(file.pictures, id);
      return pictures.ok ? succeed({ ...file, pictures: pictures.value }) : pictures;
    });
    if (removed.ok) await deps.pictures.remove(actor.accountId, id);
    return removed;
  },
});

export const getPicture = operation({
  access: "user",
  input,
  async run(deps: PictureDeps, actor, { imei, id }) {
    const unit = await findUnit(deps.store, actor, imei);
    return unit.ok ? await pictureOf(deps, unit.value, id) : unit;
  },
});

async function pictureOf(
  { store, pictures }: PictureDeps,
  unit: UnitRef,
  id: string,
): Promise<Outcome<PictureContent>> {
  const picture = (await fileOf(store, unit)).pictures.find((one) => one.id === id);
  return picture
    ? succeed({ ...picture, bytes: await pictures.read(unit.accountId, id) })
    : refuse("notFound", "ItemNotFound");
}

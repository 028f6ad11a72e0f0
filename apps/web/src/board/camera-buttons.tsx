import type { Camera } from "@agon/core/view";
import type { ReactNode } from "react";
import { useTranslation } from "../i18n/language.ts";
import { useShortcuts } from "../keys.ts";

const ZOOM_STEP = 1.5;
const PAN_PIXELS = 80;

interface CameraButtonsProps {
  readonly camera: Camera;
  readonly canPan: boolean;
  /** Undefined where there is no action to follow. */
  readonly isFollowing: boolean | undefined;
}

export function CameraButtons({ camera, canPan, isFollowing }: CameraButtonsProps): ReactNode {
  const { t } = useTranslation();
  const zoomIn = (): void => camera.zoomBy(ZOOM_STEP);
  const zoomOut = (): void => camera.zoomBy(1 / ZOOM_STEP);
  const showAll = (): void => camera.zoomBy(0);
  const toggleFollowing = (): void => {
    if (camera.isFollowing) showAll();
    else camera.isFollowing = true;
  };
  const pan = (dx: number, dy: number) => (): void => camera.pan(dx * PAN_PIXELS, dy * PAN_PIXELS);
  const canFollow = isFollowing !== undefined;
  useShortcuts({
    "+": zoomIn,
    "=": zoomIn,
    "-": zoomOut,
    "0": showAll,
    ...(canFollow && { c: toggleFollowing }),
    ...(canPan && { w: pan(0, 1), a: pan(1, 0), s: pan(0, -1), d: pan(-1, 0) }),
  });
  return (
    <div className="zoom">
      {canFollow && (
        <button
          type="button"
          aria-label={t("ui.board.follow")}
          title={`${t("ui.board.follow")} (C)`}
          aria-pressed={isFollowing}
          onClick={toggleFollowing}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M2 7h13v10H2zM15 11l7-4v10l-7-4" />
          </svg>
        </button>
      )}
      <button type="button" aria-label={t("ui.board.zoomIn")} onClick={zoomIn}>
        +
      </button>
      <button type="button" aria-label={t("ui.board.zoomOut")} onClick={zoomOut}>
        −
      </button>
      <button type="button" aria-label={t("ui.board.wholeMap")} onClick={showAll}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5" />
        </svg>
      </button>
    </div>
  );
}

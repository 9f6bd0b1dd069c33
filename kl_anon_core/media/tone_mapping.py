"""Makes HDR and deep pictures look as models expect. What is written never passes through here."""

import cv2
import numpy as np

from kl_anon_core.frames import Rgb

PQ, HLG = 16, 18  # transfer characteristics of ITU-T H.273
_WHITE_NITS, _PEAK_NITS = 203, 1000  # ITU-R BT.2408
_STRETCHED = 0.1, 99.9  # percentiles that become black and white; wider lets hot pixels dim the picture
_BT2020_TO_BT709 = np.array([[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]])
# Half of that conversion, which comes close to it when applied to gamma-coded values, and saves two passes.
_GAMUT = (_BT2020_TO_BT709 + np.eye(3)) / 2


def _pq_nits(signal: np.ndarray) -> np.ndarray:
    root = signal ** (1 / 78.84375)
    return 10_000 * ((root - 0.8359375).clip(0) / (18.8515625 - 18.6875 * root)) ** (1 / 0.1593017578125)


def _hlg_nits(signal: np.ndarray) -> np.ndarray:
    scene = np.where(signal <= 0.5, signal**2 / 3, (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12)
    return _PEAK_NITS * scene**1.2


def _curve(nits: np.ndarray) -> np.ndarray:
    """Extended Reinhard, which rolls the highlights off so that a sunlit plate stays readable."""
    light, peak = nits / _WHITE_NITS, _PEAK_NITS / _WHITE_NITS
    shown = (light * (1 + light / peak**2) / (1 + light)).clip(0, 1)
    return np.rint(255 * shown ** (1 / 2.2)).astype(np.uint8)


_CURVES = {PQ: _curve(_pq_nits(np.linspace(0, 1, 256))), HLG: _curve(_hlg_nits(np.linspace(0, 1, 256)))}


def tone_map(rgb: Rgb, transfer: int) -> Rgb:
    """HLG or PQ in BT.2020 as ordinary RGB. Any other transfer is left as it is."""
    return cv2.transform(cv2.LUT(rgb, _CURVES[transfer]), _GAMUT) if transfer in _CURVES else rgb


def eight_bits(samples: np.ndarray) -> np.ndarray:
    """Stretches deep samples over 0-255, as cameras put 10, 12 or 14 bits into 16 and floats have no set range."""
    if samples.dtype == np.uint8:
        return samples
    values = samples
    if values.dtype != np.uint16:
        values = np.nan_to_num(samples.astype(np.float32), copy=False, posinf=0, neginf=0)
    low, high = map(float, np.percentile(values[::4, ::4], _STRETCHED))
    rows, gain = np.ascontiguousarray(values).reshape(len(values), -1), 255 / ((high - low) or 1)
    if rows.dtype == np.float32:  # OpenCV saturates only what fits into an integer
        rows = rows.clip(low, low + 255 / gain)
    return cv2.addWeighted(rows, gain, rows, 0, -low * gain, dtype=cv2.CV_8U).reshape(values.shape)

"""Starts ai4animationpy and loads one BVH file. The caller times the whole process.

Usage: first_bvh.py CHECKOUT FILE.bvh
"""

import sys
from importlib.util import find_spec
from unittest.mock import MagicMock

sys.path.insert(0, sys.argv[1])
# These are not needed for a BVH, and doing without them only makes its start shorter.
sys.modules.update({name: MagicMock() for name in ("raylib", "pyscreenrec", "pygltflib") if not find_spec(name)})

import ai4animation

ai4animation.Motion.LoadFromBVH(sys.argv[2])

import sys
from pathlib import Path

# Last, so that the real one wins where it is installed.
sys.path.append(str(Path(__file__).with_name("stand_ins")))

import sys

from tests.namespaces import ROOT

sys.path.append(str(ROOT / "packaging"))

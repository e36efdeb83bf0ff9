import pypdfium2
from hypothesis import HealthCheck, settings

# PDFium would draw Helvetica in Arial where that is installed. With no system fonts, it uses its own, as in the page.
_NO_FONTS = pypdfium2.raw.FPDF_SYSFONTINFO(version=1)
pypdfium2.raw.FPDF_SetSystemFontInfo(_NO_FONTS)

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=200, suppress_health_check=list(HealthCheck)
)
settings.register_profile("thorough", settings.get_profile("seeded"), derandomize=False, max_examples=5000)
settings.load_profile("seeded")


def pytest_make_parametrize_id(val, argname):
    """A made file holds the time, and the processes that share the tests must agree on their names."""
    return argname if isinstance(val, bytes) else None

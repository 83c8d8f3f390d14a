from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Workers take files in this order, and a long test that came late would leave them idle."""
    items.sort(key=lambda item: item.path.parent.name != "runtime")

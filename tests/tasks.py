import asyncio


def other_tasks():
    """All but the current one, and those by which a listener accepts on Windows."""
    tasks = asyncio.all_tasks() - {asyncio.current_task()}
    return [task for task in tasks if "accept" not in task.get_coro().__qualname__]

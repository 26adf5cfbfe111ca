def report(figure, measured, target, met):
    print(f"{'met   ' if met else 'MISSED'} {figure}: {measured} (target: {target})", flush=True)


def detail(text):
    print(f"       {text}", flush=True)

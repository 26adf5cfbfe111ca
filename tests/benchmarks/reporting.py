def report(figure, measured, target, met):
    print(f"{'met   ' if met else 'MISSED'} {figure}: {measured} (target: {target})", flush=True)


def report_ratio(figure, ours, other, most, unit="ms"):
    measured = f"{ours / other:.2f} x, {ours:.2f} {unit} against {other:.2f} {unit}"
    report(figure, measured, f"at most {most}", ours / other <= most)


def detail(text):
    print(f"       {text}", flush=True)

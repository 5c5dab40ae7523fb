"""Figures in a report that a reader may take for mistakes."""

from sst_hf.reports.study.statistics import Statistics

FEW_PEOPLE = 30
LOW_ALPHA = 0.6
NOTABLE_GAP = 0.05


def oddities(found: Statistics) -> list[str]:
    """The keys of the sentences that explain those which this study has."""
    everyone, retests = found.findings.everyone, [pair.retests["total"] for pair in found.findings.session_pairs]
    consistency = everyone.reliability
    agreements = [check.audit.agreement for check in found.audits]
    agreements += [found.file.agreement] if found.file and found.file.agreement else []
    kappas = [(agreed.accuracy, agreed.measures["cohen_kappa"]) for agreed in agreements]
    odd = {
        "constant_item": everyone.totals.n > 2 and any(1 in item.shares for item in found.items),
        "negative_item": any((item.correlation or 0) <= -0.005 for item in found.items),
        "icc_below_r": any(
            one.absolute and one.correlation.r and one.absolute.value < one.correlation.r.value - NOTABLE_GAP
            for one in retests
        ),
        "negative_icc": any(one.absolute and one.absolute.value < 0 for one in retests),
        "no_kappa": any(kappa is None for _, kappa in kappas),
        "low_kappa": any(kappa is not None and accuracy >= 0.8 and kappa < 0.5 for accuracy, kappa in kappas),
    }
    if consistency:
        alpha, without = consistency.alpha.value, found.uncautioned and found.uncautioned.everyone.reliability
        odd |= {
            "few_people": everyone.totals.n < FEW_PEOPLE,
            "negative_alpha": alpha < 0,
            "low_alpha": 0 <= alpha < LOW_ALPHA,
            "no_omega": consistency.omega is None,
            "omega_apart": bool(consistency.omega and abs(consistency.omega.value - alpha) > NOTABLE_GAP),
            "cautions_matter": bool(without and alpha - without.alpha.value > NOTABLE_GAP),
        }
    return [f"odd.{name}" for name, applies in odd.items() if applies]

"""Fit the packaged form readers again, after a change to a language profile, the examples or the sentence frames."""

from sst_hf.training.lexical.forms import package_form_readers

package_form_readers()

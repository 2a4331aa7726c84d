"""The 13 systems that the paper compares SCAN with. None parses a tree or gives evidence."""

from .base import EncoderBaseline, JointBaseline, PairBaseline
from .on_encoders import BertPair, BertPairQaB, BertSingle, CapsNetBert
from .on_vectors import AsCapsules, AtaeLstm, AtLstm, BiLstmAttention, CapsNet, Gcae, Lstm, MAtLstm, TextCnn

__all__ = [
    "AsCapsules",
    "AtLstm",
    "AtaeLstm",
    "BertPair",
    "BertPairQaB",
    "BertSingle",
    "BiLstmAttention",
    "CapsNet",
    "CapsNetBert",
    "EncoderBaseline",
    "Gcae",
    "JointBaseline",
    "Lstm",
    "MAtLstm",
    "PairBaseline",
    "TextCnn",
]

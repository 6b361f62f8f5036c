using System.Collections.Generic;
using System.Text;
using System.Threading;

namespace Switchpoint.Internal
{
    /// <summary>The messages that wait for one socket. Adding one never waits for it.</summary>
    internal sealed class Outbox
    {
        // Past this, the editor is not keeping up, and ticks are dropped. An answer is dropped only much later.
        private const int MostBytesBeforeTick = 1 << 18;
        private const int MostBytesBeforeAnswer = 1 << 21;

        private readonly Queue<byte[]> waiting = new();
        private int bytes;
        private bool isEnded;

        public bool HasRoomForTick => Volatile.Read(ref bytes) <= MostBytesBeforeTick;

        /// <summary>False if it was dropped.</summary>
        public bool Add(string text)
        {
            var encoded = Encoding.UTF8.GetBytes(text);
            lock (waiting)
            {
                if (isEnded || bytes > MostBytesBeforeAnswer || encoded.Length > Protocol.MostGameMessageBytes)
                    return false;
                waiting.Enqueue(encoded);
                bytes += encoded.Length;
                Monitor.Pulse(waiting);
                return true;
            }
        }

        /// <summary>Waits for the next message. Null once it has ended and is empty.</summary>
        public byte[]? Take()
        {
            lock (waiting)
            {
                while (waiting.Count == 0 && !isEnded) Monitor.Wait(waiting);
                if (waiting.TryDequeue(out var next)) bytes -= next.Length;
                return next;
            }
        }

        public void End()
        {
            lock (waiting)
            {
                isEnded = true;
                Monitor.Pulse(waiting);
            }
        }
    }
}
